"""This app's jobs."""

from annotator import jobs

RELEASE = jobs.declare("release", "releases.publishing.publish")
STATISTICS = jobs.declare("statistics", "releases.figures.count")
DIFFERENCE = jobs.declare("difference", "releases.figures.compare")
TOOL = jobs.declare("tool", "releases.tools.run")
