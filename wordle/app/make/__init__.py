"""Make: from a pasted list to a link, a QR code, an embed or a file."""
