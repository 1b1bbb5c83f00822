"""One description of a picture, in `shapes`, and a small back end for each of PNG, SVG and PDF."""
