#pragma once

#include "ui/document/network_marks.h"
#include "ui/document/panel.h"

class QCheckBox;
class QLabel;

namespace oddscope::ui {

class Banner;
class NetworkCanvas;

/// The network with its roles, the evidence, the Document's selection and its Highlight. A click selects a variable;
/// nothing can be edited. A network that is too large to read starts as an excerpt around the classes.
class NetworkView : public Panel {
    Q_OBJECT

public:
    /// With an `overlay`, the nodes are shaded as the Document's overlay of that kind says.
    explicit NetworkView(Document& document, std::optional<OverlayKind> overlay = {}, QWidget* parent = nullptr);

    /// From now on it shows such marks in place of the overlay and the evidence. They end when the structure changes.
    void setMarks(NetworkMarks marks);

protected:
    /// For a view with a canvas and a layout of its own.
    NetworkView(Document& document, NetworkCanvas* canvas, Changes interests, QWidget* parent);

    Banner* banner() const { return banner_; }
    void refresh(Changes changes) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Overlay* shownOverlay() const;
    void placeAgain();
    void placeNodes(bool keepPosteriors);
    /// Whether the placed network is too large for this view.
    bool needsExcerpt() const;
    void placeExcerpt();
    void markNodes();
    void markHighlight();

    NetworkCanvas* canvas_;
    Banner* banner_;
    QLabel* legend_ = nullptr;
    QCheckBox* whole_ = nullptr; ///< only where there may be an excerpt
    std::optional<OverlayKind> overlay_;
    std::optional<NetworkMarks> marks_;
    bool wantsFit_ = true;
    bool wantsPlaces_ = false;
};

} // namespace oddscope::ui
