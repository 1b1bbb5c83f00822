// Buttons on the screen, which press the same keys as the keyboard. A thumb may slide on the arrows.
const DEAD_ZONE = 0.1; // Of the arrows' width.
const DIAGONAL = 0.6; // Narrower than a straight way, which is the one usually meant.

function listenToTouch(hold) {
  const reveal = () => document.body.classList.add("touched");
  if (matchMedia("(pointer: coarse)").matches) reveal();
  addEventListener("touchstart", reveal);

  function set(element, key, isDown) {
    if (element.classList.contains("down") === isDown) return;
    element.classList.toggle("down", isDown);
    hold(`touch ${key}`, isDown ? key : "");
  }

  // `onTouch` gets the finger's latest event, and null once it is lifted.
  function follow(element, onTouch) {
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      onTouch(event);
    };
    element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && onTouch(event);
    element.onpointerup = element.onpointercancel = () => onTouch(null);
    element.oncontextmenu = element.ontouchend = (event) => event.preventDefault();
  }

  for (const button of document.querySelectorAll("[data-key]")) {
    follow(button, (finger) => set(button, button.dataset.key, Boolean(finger)));
  }
  const arrows = document.getElementById("arrows");
  follow(arrows, (finger) => {
    const box = arrows.getBoundingClientRect();
    const x = finger ? (finger.clientX - box.x) / box.width - 0.5 : 0;
    const y = finger ? (finger.clientY - box.y) / box.height - 0.5 : 0;
    const least = Math.max(DEAD_ZONE, DIAGONAL * Math.max(Math.abs(x), Math.abs(y)));
    const leans = { left: -x, right: x, up: -y, down: y };
    for (const arrow of arrows.children) {
      set(arrow, arrow.dataset.arrow, leans[arrow.dataset.arrow] > least);
    }
  });
}

// In a game, a button says what it does there, or else fades. It still works, for a game
// may ask for a button that is not among its controls, as the shooter does after a win.
function labelTouchButtons(labels) {
  for (const button of document.querySelectorAll("[data-button]")) {
    const label = labels?.[button.dataset.button];
    button.querySelector("small").textContent = label ?? "";
    button.classList.toggle("faded", Boolean(labels) && !label && button.dataset.key !== "space");
  }
}
