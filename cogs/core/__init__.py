"""What every feature runs on, and nothing of any one."""
