#include "ui/document/pointing.h"

#include "ui/document/differences.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"

#include <algorithm>

namespace oddscope::ui {
namespace {

bool isNodeOfShownDiagram(Document& document, Node node) {
    const Focusing& focusing = Focusing::of(document);
    const FocusPtr focus = focusing.latest();
    const CompilationPtr shown = focus ? focus->compilation : focusing.isOn() ? nullptr : document.lastCompilation();
    return shown && node < shown->diagram->size();
}

} // namespace

Changes Pointing::followStructure(const Network& before) {
    const Network& after = document_.network();
    const std::vector<int> matches = matchVariables(before, after);
    Selection followed{.node = selection_.node};
    for (const int variable : selection_.variables) {
        if (matches[variable] >= 0) {
            followed.variables.push_back(matches[variable]);
        }
    }
    if (const auto entry = selection_.entry; entry && matches[entry->variable] >= 0) {
        const int match = matches[entry->variable];
        if (before[entry->variable].table == after[match].table) {
            followed.entry = TableEntry{match, entry->row, entry->state};
        }
    }
    Changes changes;
    changes.setFlag(Change::Selection, std::exchange(selection_, followed) != followed);
    changes.setFlag(Change::Overlay, std::exchange(overlays_, {}) != decltype(overlays_){});
    return changes;
}

Changes Pointing::dropWhatEndsWith(Changes changes) {
    if (changes.testFlag(Change::Replaced)) {
        selection_ = {};
        overlays_ = {};
    }
    Changes own;
    if (changes.testAnyFlags(modelChanges | Change::Evidence | Change::Compilation) &&
        std::exchange(highlight_, {}) != Highlight{}) {
        own |= Change::Highlight;
    }
    if (changes.testFlag(Change::Compilation) && std::exchange(selection_.node, std::nullopt)) {
        own |= Change::Selection;
    }
    return own;
}

void Pointing::setSelection(Selection selection) {
    const Network& network = document_.network();
    const auto missing = [&](int variable) { return variable < 0 || variable >= network.size(); };
    std::erase_if(selection.variables, missing);
    if (const auto entry = selection.entry;
        entry && (missing(entry->variable) || entry->row >= network[entry->variable].rowCount() ||
                  entry->state >= network[entry->variable].stateCount())) {
        selection.entry.reset();
    }
    if (selection.node && !isNodeOfShownDiagram(document_, *selection.node)) {
        selection.node.reset();
    }
    if (selection != selection_) {
        selection_ = std::move(selection);
        document_.publish(Change::Selection);
    }
}

void Pointing::selectVariables(std::vector<int> variables) {
    std::optional<TableEntry> entry = selection_.entry;
    if (entry && std::ranges::count(variables, entry->variable) == 0) {
        entry.reset();
    }
    setSelection({std::move(variables), entry, selection_.node});
}

void Pointing::setHighlight(Highlight highlight) {
    if (highlight != highlight_) {
        highlight_ = std::move(highlight);
        document_.publish(Change::Highlight);
    }
}

void Pointing::setOverlay(OverlayKind kind, Overlay overlay) {
    const bool fits = overlay.marks.empty() || overlay.marks.size() == document_.network().variables.size();
    if (Overlay& held = overlays_[static_cast<std::size_t>(kind)]; fits && held != overlay) {
        held = std::move(overlay);
        document_.publish(Change::Overlay);
    }
}

} // namespace oddscope::ui
