#pragma once

#include "core/diagram/paths.h"
#include "ui/jobs/job.h"
#include "ui/panels/diagram/scene/picking.h"
#include "ui/panels/diagram/shown_diagram.h"

namespace oddscope::ui {

class DiagramView;
class Document;

/// Turns clicks and keys on the view into changes of the Document's instance, selection and feature order.
class PathNavigator : public QObject {
    Q_OBJECT

public:
    PathNavigator(Document& document, DiagramView& view);

    /// Through the selected node, or through the whole diagram if none is selected.
    void step(Step step);
    /// As RowHeader::rowMoved().
    void moveRow(int row, int target);
    void selectRow(int row);

signals:
    void unfoldRequested(const std::vector<oddscope::Node>& folds);
    void stepped(const oddscope::Count& number, const oddscope::Count& total);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null unless the view shows the Document's present diagram, whose node numbers then hold.
    ScenePtr liveScene() const;
    void pick(Spot spot);
    void route(Passage passage, Node selected);
    /// Gives the instance the states of a path through `from`. Returns false where the Document has moved on.
    bool takePath(const ShownDiagram& from, const Instance& states);
    /// Over the features of the diagram that is shown.
    Instance instance() const { return ShownDiagram::of(document_).instance; }

    bool handleKey(const DiagramScene& scene, int key, Qt::KeyboardModifiers modifiers);
    void walk(const DiagramScene& scene, int direction);
    void turn(const DiagramScene& scene, int direction);
    void unfoldSelected(const DiagramScene& scene);
    void moveSelectedRow(const DiagramScene& scene, int direction);
    /// The selected node's item, or the root's.
    int cursorItem(const DiagramScene& scene) const;

    Document& document_;
    DiagramView& view_;
    Job job_;
};

} // namespace oddscope::ui
