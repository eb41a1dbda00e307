"""A script or a command line that gives the same result again."""
