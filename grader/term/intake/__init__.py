"""From a download to submitted/<student>/<assignment>/."""
