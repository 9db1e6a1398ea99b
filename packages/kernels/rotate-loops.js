// V8 hoists a loop's invariants only out of code that runs before every exit, so in a loop that tests at the top it
// works them out again on each turn. This moves every test to the bottom:
//   for (start; test; step) body   →   { start; if (test) do body while (step, test); }
import { Node, NodeKind } from 'assemblyscript';

function rotate({ initializer, condition, incrementor, body, range }) {
  const again = incrementor ? Node.createCommaExpression([incrementor, condition], range) : condition;
  const loop = Node.createIfStatement(condition, Node.createDoStatement(body, again, range), null, range);
  return Node.createBlockStatement(initializer ? [initializer, loop] : [loop], range);
}

function visit(node) {
  if (node.statements) node.statements = node.statements.map(visit);
  for (const key of ['body', 'ifTrue', 'ifFalse']) if (node[key]) node[key] = visit(node[key]);
  return node.kind === NodeKind.For && node.condition ? rotate(node) : node;
}

export const rotateLoops = {
  afterParse({ sources }) {
    for (const source of sources) if (!source.isLibrary) visit(source);
  },
};
