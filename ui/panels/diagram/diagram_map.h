#pragma once

#include "ui/common/overview_map.h"

namespace oddscope::ui {

class DiagramView;

/// The edges of the whole scene, with the lit paths.
class DiagramMap : public OverviewMap {
public:
    explicit DiagramMap(DiagramView& view);

protected:
    void paintDrawing(QPainter& painter, const QTransform& toMap) const override;
    int hiddenBy(const QRectF& area) const override;

private:
    const DiagramView& diagram_;
};

} // namespace oddscope::ui
