// The page's language: the first that the reader asks for and the page has, or else its own first.
const WORDS = JSON.parse(document.getElementById("words").textContent);
const language =
  navigator.languages
    .flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]])
    .find((name) => name in WORDS) ?? Object.keys(WORDS)[0];
const tr = (message) => WORDS[language].phrases[message] ?? message;

function translatePage() {
  const { title, blurb } = WORDS[language];
  const all = (selector) => document.querySelectorAll(selector);
  document.documentElement.lang = language.replace("_", "-");
  for (const element of all("[data-tr]")) element.textContent = tr(element.textContent);
  for (const element of all("title, header strong, #cover h1")) element.textContent = title;
  document.querySelector("#cover > p").textContent = blurb;
  document.querySelector("#stage canvas").ariaLabel = title;
}
