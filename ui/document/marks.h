#pragma once

#include "core/diagram/diagram.h"

#include <QString>

#include <optional>
#include <vector>

namespace oddscope::ui {

/// The one selection that all panels share.
struct Selection {
    std::vector<int> variables; ///< the last is the current one
    std::optional<TableEntry> entry;
    std::optional<Node> node; ///< of the last compilation's diagram

    bool operator==(const Selection&) const = default;
};

/// The explanation or counterexample that every view points out. It ends when the instance or the diagram changes.
struct Highlight {
    enum class Kind { None, Sufficient, MinimumCardinality, Contrastive, Pair };

    Kind kind = Kind::None;
    std::vector<int> features; ///< indices into Classifier::features
    Instance partial;          ///< every path that it covers is lit; may be empty
    Instance second;           ///< a whole instance, drawn beside the present one; may be empty

    bool operator==(const Highlight&) const = default;
};

enum class OverlayKind { Sensitivity, Blocks };

/// What a network view paints on one variable.
struct VariableMark {
    std::optional<double> shade; ///< from 0 to 1, for Theme::heatColor()
    std::optional<int> group;    ///< for Theme::seriesColor()
    bool emphasised = false;     ///< such as a splitting variable, or a value above 1
    QString badge;               ///< a few characters that say what the colour says
    QString toolTip;             ///< plain text

    bool operator==(const VariableMark&) const = default;
};

/// It ends when the structure changes.
struct Overlay {
    QString legend;
    std::vector<VariableMark> marks; ///< one per variable, or none

    bool operator==(const Overlay&) const = default;
};

} // namespace oddscope::ui
