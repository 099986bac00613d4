"""The dialogs. Each one’s markup is static/views/NAME-dialog.html."""
