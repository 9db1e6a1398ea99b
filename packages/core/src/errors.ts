/** Every error that viewsphere throws on purpose. Its message is one line, fit to show to a user. */
export class ViewsphereError extends Error {
  override name = 'ViewsphereError';
}

/** An argument or a file's content is wrong: a bad size, a NaN, a malformed row. */
export class InputError extends ViewsphereError {
  override name = 'InputError';
}

/** The input is larger than a stated limit. */
export class LimitError extends ViewsphereError {
  override name = 'LimitError';
}

/** A model file is damaged, of the wrong kind, or from a newer version. */
export class ModelError extends ViewsphereError {
  override name = 'ModelError';
}
