#pragma once

#include "core/diagram/paths.h"
#include "ui/jobs/job.h"
#include "ui/panels/diagram/scene/picking.h"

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
    /// Whether an answer for this compilation and this instance still applies.
    bool isPresent(const CompilationPtr& compilation, const Instance& instance) const;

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
