// embed.html: the player for an iframe. The element reads its options from the link itself.

const player = document.createElement("peelback-player");

function follow() {
  const options = new URLSearchParams(location.hash);
  document.documentElement.lang = options.get("lang") || navigator.language;
  document.documentElement.style.colorScheme = options.get("theme") ?? "";
  player.setAttribute("width", options.get("width") ?? "");
  player.setAttribute("playground", options.get("playground") ?? "index.html");
  player.setAttribute("puzzle", location.hash);
}

const fillFrame = () => player.setAttribute("height", `${innerHeight}`);

follow();
fillFrame();
addEventListener("resize", fillFrame);
addEventListener("hashchange", follow);
document.querySelector("main")?.append(player);
