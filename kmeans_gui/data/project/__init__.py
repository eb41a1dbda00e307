"""Settings, projects and the project file."""
