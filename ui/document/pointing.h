#pragma once

#include "core/diagram/diagram.h"
#include "ui/document/change.h"

#include <QString>

#include <array>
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

/// The explanation or counterexample that every view points out. It ends when the instance, the model or the diagram
/// changes.
struct Highlight {
    /// `Findings` only points at features, such as one whose weight is chosen.
    enum class Kind { None, Sufficient, MinimumCardinality, Contrastive, Pair, Probable, Findings };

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
    std::optional<int> group;    ///< for blockColor()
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

class Document;

/// What is pointed at in a Document, so that every view can point at the same.
class Pointing {
public:
    explicit Pointing(Document& document) : document_(document) {}

    const Selection& selection() const { return selection_; }
    void setSelection(Selection selection);
    /// Keeps the selected entry only if its variable is among them.
    void selectVariables(std::vector<int> variables);
    /// Selects the entry's variable too.
    void selectEntry(const TableEntry& entry) { setSelection({{entry.variable}, entry, selection_.node}); }
    void selectNode(std::optional<Node> node) { setSelection({selection_.variables, selection_.entry, node}); }

    const Highlight& highlight() const { return highlight_; }
    void setHighlight(Highlight highlight);

    const Overlay& overlay(OverlayKind kind) const { return overlays_[static_cast<std::size_t>(kind)]; }
    void setOverlay(OverlayKind kind, Overlay overlay);

private:
    friend class Document;

    /// Each says what it has changed.
    Changes followStructure(const Network& before);
    Changes dropWhatEndsWith(Changes changes);

    Document& document_;
    Selection selection_;
    Highlight highlight_;
    std::array<Overlay, 2> overlays_;
};

} // namespace oddscope::ui
