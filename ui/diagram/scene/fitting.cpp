#include "ui/diagram/scene/fitting.h"

#include "ui/diagram/scene/scene.h"

#include <algorithm>

namespace oddscope::ui {

DrawingCamera fittingCamera(const DiagramScene& scene, QSizeF view, double least, double most) {
    const double flattest = scene.labelled ? 0.85 : 0.48; // any flatter, and one row would touch the next
    const double across = view.width() / scene.bounds.width();
    const double down = view.height() / scene.bounds.height();
    const double glyph = std::clamp(std::min(across, down / flattest), least, most);
    DrawingCamera camera{std::clamp(across, glyph, 2 * glyph),
                         std::clamp(down, flattest * glyph, (scene.labelled ? 1.9 : 1.6) * glyph), glyph};
    camera.offset = QPointF(view.width() / 2, 0) - camera.map({scene.items.front().centre.x(), scene.bounds.top()});
    camera.confine(scene.bounds, view);
    return camera;
}

} // namespace oddscope::ui
