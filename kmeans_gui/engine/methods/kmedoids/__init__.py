"""k-medoids: PAM and FasterPAM."""
