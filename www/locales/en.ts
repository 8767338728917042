import page from "./page/en.json";
import player from "./player/en.json";

export default { ...player, ...page };
