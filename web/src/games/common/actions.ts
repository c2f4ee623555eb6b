/** The actions whose `do` is `verb`. */
export function actionsWithVerb<Action extends { do: string }, Verb extends Action["do"]>(
  actions: Action[],
  verb: Verb,
): Extract<Action, { do: Verb }>[] {
  return actions.filter((action): action is Extract<Action, { do: Verb }> => action.do === verb);
}
