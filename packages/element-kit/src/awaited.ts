import { useEffect, useMemo, useState } from "preact/hooks";

/** What a function promises, once it has come. It is asked again whenever one of `inputs` changes. */
export function useAwaited<Value>(
  ask: () => Promise<Value>,
  inputs: readonly unknown[],
): Value | undefined {
  const asked = useMemo((): { value?: Value } => ({}), inputs);
  const [, setAnswered] = useState<object>();
  useEffect(() => {
    void ask().then((value) => setAnswered(Object.assign(asked, { value })));
  }, [asked]);
  return asked.value;
}
