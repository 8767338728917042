// embed.html: the player for an iframe. The element reads its options from the link itself.

const player = document.createElement("peelback-player");

function follow() {
  const options = new URLSearchParams(location.hash);
  document.documentElement.lang = options.get("lang") || navigator.language;
  player.setAttribute("playground", options.get("playground") ?? "index.html");
  player.setAttribute("puzzle", location.hash);
}

follow();
addEventListener("hashchange", follow);
document.querySelector("main")?.append(player);
