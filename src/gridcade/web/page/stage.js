// The picture. Dots are enlarged a whole number of times, and only any rest is smoothed, so they
// stay crisp and even at every size.
function makeStage(element, onResize) {
  const canvas = element.querySelector("canvas");
  const context = canvas.getContext("2d", { alpha: false });
  const small = document.createElement("canvas");
  let image, fitted;

  function fit(width, height, zoom) {
    Object.assign(small, { width, height });
    image = new ImageData(width, height);
    Object.assign(canvas, { width: width * Math.ceil(zoom), height: height * Math.ceil(zoom) });
    context.imageSmoothingEnabled = false;
    const css = (pixels) => `${Math.round(pixels) / devicePixelRatio}px`;
    Object.assign(canvas.style, {
      width: css(width * zoom),
      height: css(height * zoom),
      left: css((stage.width - width * zoom) / 2),
      top: css((stage.height - height * zoom) / 2),
      imageRendering: Number.isInteger(zoom) ? "pixelated" : "auto",
    });
  }

  function measure() {
    const box = element.getBoundingClientRect();
    stage.width = Math.floor(box.width * devicePixelRatio);
    stage.height = Math.floor(box.height * devicePixelRatio);
    fitted = null;
    onResize();
  }

  const stage = {
    paint(array, zoom) {
      const dots = array.getBuffer("u32");
      const [height, width] = dots.shape;
      if (fitted !== `${width} ${height}`) fit(width, height, zoom);
      fitted = `${width} ${height}`;
      const from = dots.data, to = new Uint32Array(image.data.buffer);
      for (let i = 0; i < to.length; i++) {
        const rgb = from[i];
        to[i] = 0xff000000 | (rgb & 0xff) << 16 | rgb & 0xff00 | rgb >> 16 & 0xff;
      }
      dots.release();
      small.getContext("2d").putImageData(image, 0, 0);
      context.drawImage(small, 0, 0, canvas.width, canvas.height);
    },
  };
  measure();
  new ResizeObserver(measure).observe(element);
  return stage;
}
