"""Practice: positions from the member's own mistakes, or else from the computer's."""
