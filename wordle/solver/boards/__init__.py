"""The solver for several boards. Each guess goes to every board that is not yet solved."""
