#pragma once

#include "core/drawing/arrange.h"
#include "core/network/project.h"
#include "ui/jobs/job.h"

namespace oddscope::ui {

class Document;

/// Where a Document's nodes are drawn, for all its network views. A file's positions are adapted to suit our nodes,
/// and a file without any is laid out. Neither changes the project until the user edits the drawing.
class Placement : public QObject {
    Q_OBJECT

public:
    static Placement& of(Document& document);

    /// A box for each variable of the Document's network; none while Graphviz is still at work.
    std::vector<NodeBox> boxes();
    /// Lays the network out afresh, as an undoable edit.
    void layOutAgain();

signals:
    /// `problem` is empty, or why Graphviz gave no layout.
    void laidOut(const QString& problem);

private:
    using Positions = std::vector<std::optional<Position>>;

    explicit Placement(Document& document);
    void adopt(const Positions& positions);

    Document& document_;
    std::optional<Positions> adopted_; ///< the project's own positions, as it was opened
    std::vector<NodeBox> standIns_;    ///< what is drawn while the project has those
    Job firstLayout_;
    Job laterLayout_;
};

/// Makes the centres of `boxes` the positions of the project's first variables.
void storePositions(Project& project, const std::vector<NodeBox>& boxes);

} // namespace oddscope::ui
