/**
 * What the custom elements and the site share. It is private, and is bundled into each of them.
 *
 * @module @tartaria/element-kit
 */
export { isOn, reflectAttributes, takeEarlyProperties, writeAttribute } from "./attributes.js";
export { useAwaited } from "./awaited.js";
export { Button, IconButton } from "./button.js";
export { guardDoublePresses } from "./double-press.js";
export {
  adoptStyles,
  defineElement,
  emit,
  focusedElement,
  followLanguage,
  isElement,
  shadowOf,
  windowOf,
} from "./elements.js";
export { describeError } from "./errors.js";
export { Field, goToNextField, Options, Select, TextField } from "./fields.js";
export { download, FileButton, readBytes } from "./files.js";
export { Icon, SIGNS } from "./icon.js";
export { bringIntoView, Message, useInView } from "./in-view.js";
export { NoticeBoard, Notices } from "./notices.js";
export { useSettled } from "./settled.js";
export { useAttention, useKeys } from "./shadow/attention.js";
export { drawnElement, takes } from "./shadow/drawn-element.js";
export { Frame, FrameSize } from "./shadow/frame.js";
export { Onward } from "./shadow/onward.js";
export { BaseElement, Shadow } from "./shadow/shadow.js";
export { LanguageContext, useWords } from "./shadow/words.js";
export * from "./storage.js";
