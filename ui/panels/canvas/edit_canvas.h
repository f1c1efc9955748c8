#pragma once

#include "ui/panels/canvas/network_canvas.h"
#include "ui/panels/canvas/network_commands.h"

namespace oddscope::ui {

class TitleEdit;

/// The canvas that people draw on. A gesture changes only the scene until it ends, so each is one undo step.
class EditCanvas : public NetworkCanvas {
    Q_OBJECT

public:
    explicit EditCanvas(Document& document, QWidget* parent = nullptr);

    NetworkCommands& commands() { return commands_; }
    void nodesChanged() override;

    /// Adds a variable at a point of the drawing, and asks for its name.
    void addVariable(QPointF centre);
    /// Opens the current variable's title for typing.
    void rename(int mergeId = 0);
    /// Starts an arc at the current variable. A click on the child ends it, as do the arrow keys and Enter.
    void startArc();
    bool awaitsChild() const { return gesture_ == Gesture::ChooseChild; }
    /// The selected arc, or else the selected variables.
    void removeSelected();

signals:
    /// The selected arc, the shown cycle or awaitsChild() has changed.
    void stateChanged();
    /// `centre` is the point of the drawing that the menu is about.
    void menuRequested(QPoint onScreen, QPointF centre);

protected:
    /// A network that is too large to read whole is entered at its class.
    DrawingCamera framedCamera(Framing framing) const override;
    /// Leaves room to draw beside the network.
    void limit(DrawingCamera& camera) const override;

    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void released(const QMouseEvent& event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Gesture { None, Move, DragArc, ChooseChild, Band };

    /// The dot at the foot of a node from which an arc is dragged, in pixels; empty when the node is too small.
    QRectF handleOf(int variable) const;
    std::optional<int> handleUnder(QPointF pixel) const;
    std::optional<Observation> stateUnder(QPointF pixel) const;
    /// The child of the arc that is being drawn, if the gesture would make one now.
    std::optional<int> arcTarget() const;

    void click(const QMouseEvent& event);
    void toggleEvidence(Observation observation);
    void selectArc(Arc arc);
    void selectInBand();
    void shiftSelected(QPointF offset);
    void endGesture();
    void finishArc(Arc arc);
    void paintDraftArc(QPainter& painter) const;

    NetworkCommands commands_;
    TitleEdit* titleEdit_;
    bool makingRoom_ = false; ///< while the drawing gives way to the variable's editor
    Gesture gesture_ = Gesture::None;
    int source_ = -1;      ///< the variable that the gesture began on
    int hovered_ = -1;     ///< the variable whose handle shows
    QPointF pointer_;      ///< in pixels
    QPointF grip_;         ///< the point of the drawing that the gesture began at
    QPointF shift_;        ///< how far the selected nodes are drawn from where the Document has them
    int nudgeMergeId_ = 0; ///< of a run of moves by the keyboard
};

} // namespace oddscope::ui
