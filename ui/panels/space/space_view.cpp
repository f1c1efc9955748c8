#include "ui/panels/space/space_view.h"

#include "ui/common/widgets.h"
#include "ui/document/choice_report.h"
#include "ui/document/document.h"
#include "ui/plots/plot3d.h"

namespace oddscope::ui {

SpaceView::SpaceView(Document& document, SpaceState& state, const char* name, const QString& title)
    : Panel(document, {}), state_(state) {
    identify(this, name, title);
    connect(&state, &SpaceState::changed, this, &SpaceView::refreshLater);
}

Plot* SpaceView::makePlot(const char* name, const QString& accessibleName) {
    auto* plot = new Plot(name, accessibleName);
    connect(plot, &Plot::lookChanged, this, &Panel::restyleNow);
    return plot;
}

Plot3d* SpaceView::makePlot3d(const char* name, const QString& accessibleName, const Camera& home) {
    auto* plot = new Plot3d(name, accessibleName);
    connect(plot, &Plot::lookChanged, this, &Panel::restyleNow);
    plot->setHomeCamera(home);
    connect(plot, &Plot3d::markerPicked, this, [this](int index) {
        if (index < std::ssize(settings().entries)) {
            const ClosedEntry picked = settings().entries[index].closed;
            // The sliders may have left an entry that is still the selected one.
            state_.change([&](SpaceSettings& now) {
                now.form = picked.form;
                now.terms = picked.terms;
            });
            document().pointing().selectEntry(picked.entry);
        }
    });
    document().navigation().space.follow(plot, [plot](const SpaceChoice& choice) {
        if (choice.camera) {
            plot->setCamera({choice.camera->front(), choice.camera->back()});
        } else {
            plot->resetCamera();
        }
    });
    reportChoice<SpaceChoice>(plot, [plot, home](SpaceChoice& choice) {
        if (const Camera& now = plot->camera(); now.azimuth != home.azimuth || now.elevation != home.elevation) {
            choice.camera = {now.azimuth, now.elevation};
        }
    });
    return plot;
}

} // namespace oddscope::ui
