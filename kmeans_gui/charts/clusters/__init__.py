"""The charts that describe finished clusters."""
