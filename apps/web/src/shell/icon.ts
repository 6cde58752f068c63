export { Icon, IconButton, SIGNS } from "@tartaria/element-kit";
