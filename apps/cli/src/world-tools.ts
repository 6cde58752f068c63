// The entry point of a bundle of its own, so that no other command waits for a watcher or a starter world.
export * from "@tartaria/adventure/node";
