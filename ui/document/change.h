#pragma once

#include <QFlags>

namespace oddscope::ui {

/// What has changed in a Document.
enum class Change {
    Replaced = 1 << 0,  ///< another project altogether; every other flag comes with it
    Structure = 1 << 1, ///< variables, states or arcs, or the names or labels of any
    Tables = 1 << 2,    ///< the numbers of project()
    Positions = 1 << 3,
    Classifier = 1 << 4, ///< classes, features, rule, positive state or threshold
    Saved = 1 << 5,      ///< the rest of the Project, such as its baselines, rules, costs and feature order
    Preview = 1 << 6,    ///< the numbers of effective(), while those of project() stay

    Evidence = 1 << 7, ///< the evidence or the instance
    Classification = 1 << 8,
    Compilation = 1 << 9,   ///< compilation() or lastCompilation() is another one
    CompileState = 1 << 10, ///< compiling() or outOfDate()
    Selection = 1 << 11,
    Highlight = 1 << 12,
    Overlay = 1 << 13,
    Target = 1 << 14,
    Theme = 1 << 15, ///< only ever given to Panel::refresh()
};
Q_DECLARE_FLAGS(Changes, Change)
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)

inline constexpr int changeCount = 16;
inline constexpr Changes everyChange = Changes::fromInt((1 << changeCount) - 1);
/// Whatever can alter a posterior of effective().
inline constexpr Changes modelChanges = Change::Structure | Change::Tables | Change::Preview | Change::Classifier;

} // namespace oddscope::ui
