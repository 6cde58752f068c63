// The entry point of a bundle of its own, so that only a command with bots or plugins waits for it.
export * from "@tartaria/arena";
