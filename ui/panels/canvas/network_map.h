#pragma once

#include "ui/common/overview_map.h"

namespace oddscope::ui {

class NetworkCanvas;

/// The nodes of the whole network, with the classes and the selection.
class NetworkMap : public OverviewMap {
public:
    explicit NetworkMap(NetworkCanvas& canvas);

protected:
    void paintDrawing(QPainter& painter, const QTransform& toMap) const override;
    int hiddenBy(const QRectF& area) const override;

private:
    const NetworkCanvas& canvas_;
};

} // namespace oddscope::ui
