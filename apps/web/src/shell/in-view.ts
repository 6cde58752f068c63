export { bringIntoView, Message, useInView } from "@tartaria/element-kit";
