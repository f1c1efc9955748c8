#pragma once

// Include this in place of qcustomplot.h, whose templates use the foreach keyword that our build turns off.
#define foreach(variable, container) for (variable : container) // NOLINT(bugprone-macro-parentheses)
#include <qcustomplot.h>
#undef foreach
