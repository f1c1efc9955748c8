#pragma once

#include "core/drawing/arrange.h"
#include "core/network/edit/arcs.h"
#include "core/network/edit/roles.h"

#include <QCoreApplication>
#include <QPointF>

#include <functional>

namespace oddscope::ui {

class Document;

/// The edits of a drawing, each one undoable step of the Document. Most act on the selected variables.
class NetworkCommands {
    Q_DECLARE_TR_FUNCTIONS(NetworkCommands)

public:
    explicit NetworkCommands(Document& document) : document_(document) {}

    /// Selects the new variable. The first of a network is its class, and later ones are features.
    bool addVariable(QPointF centre, int mergeId);
    /// Changes what the node shows: the label if the variable has one, and otherwise its name.
    void retitle(int variable, const QString& title, int mergeId);
    /// Returns the cycle that the arc would close, if any.
    std::vector<int> addArc(Arc arc);
    void removeArc(Arc arc);

    void remove();
    void setRole(VariableRole role);
    /// The classes that there were become hidden.
    void replaceClasses();
    void move(QPointF offset, int mergeId = 0);
    void align(Alignment alignment);
    void copy();
    /// Puts the variables on the clipboard near `centre`, clear of the others, and selects them.
    void paste(QPointF centre);

private:
    /// An edit after which the project holds the positions that are drawn. `mutate` may change those boxes.
    bool editDrawing(const QString& text, const std::function<void(Project&, std::vector<NodeBox>&)>& mutate,
                     int mergeId = 0);
    std::vector<int> selected() const;

    Document& document_;
};

} // namespace oddscope::ui
