"""Parts of the screen as a pupil who tells no colours apart sees them."""


def grey(window, box):
    scale = window.options["scale"]
    corners = box.x, box.y, box.x + box.width, box.y + box.height
    return window.screenshot().convert("L").crop([round(side * scale) for side in corners])


def share(image, least, most):
    """The part of the pixels whose level is within the bounds."""
    return sum(image.histogram()[least:most + 1]) / (image.width * image.height)
