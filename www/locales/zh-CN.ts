import page from "./page/zh-CN.json";
import player from "./player/zh-CN.json";

export default { ...player, ...page };
