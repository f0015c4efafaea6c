import * as z from 'zod/mini';

/** What is wrong with a typed value, in words for the person who typed it. */
export class Problem {
  constructor(readonly message: string) {}
}

/** A schema that turns a value as typed into the value that is stored, or says what is wrong with it. */
export function reading<In, Mid, Out>(base: z.ZodMiniType<Mid, In>, read: (value: Mid) => Out | Problem) {
  return z.pipe(
    base,
    z.transform<Mid, Out>((value, context) => {
      const result = read(value);
      if (!(result instanceof Problem)) return result;
      context.issues.push({ code: 'custom', message: result.message, input: value });
      return z.NEVER;
    }),
  );
}

/** A field that may be left out or null, and then takes the fallback. */
export function orElse<In, Out>(schema: z.ZodMiniType<Out, In>, fallback: NoInfer<Out>) {
  return z.pipe(
    z.nullish(schema),
    z.transform((value: Out | null | undefined): Out => value ?? fallback),
  );
}

/** The fields of an edit: one that is left out stays undefined, where `z.partial` would give its fallback. */
export function partial<Shape extends Record<string, z.ZodMiniType>>({ shape }: { shape: Shape }) {
  const fields = Object.entries(shape).map(([name, field]) => [name, z.optional(z.pipe(z.unknown(), field))]);
  return z.object(Object.fromEntries(fields) as { [Name in keyof Shape]: z.ZodMiniOptional<Shape[Name]> });
}
