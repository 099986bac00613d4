"""Play and its dialogs."""
