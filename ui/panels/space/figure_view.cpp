#include "ui/panels/space/figure_view.h"

#include "core/sensitivity/space.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/space/space_scene.h"
#include "ui/panels/space/space_words.h"
#include "ui/plots/plot3d.h"

#include <QCheckBox>
#include <QGridLayout>

namespace oddscope::ui {

FigureView::FigureView(Document& document, SpaceState& state)
    : SpaceView(document, state, "spaceFigure", tr("Where sensitivity is high (Figure 1)")),
      feature_{headingLabel(), makePlot3d("featureSpace", tr("The space of a feature’s entry")), plainLabel()},
      prior_{headingLabel(), makePlot3d("priorSpace", tr("The space of a class prior")), plainLabel()} {
    feature_.shares->setObjectName("featureShares");
    prior_.shares->setObjectName("priorShares");
    auto* link = named(new QCheckBox(tr("Turn together")), "linkCameras", tr("Turn both plots together"));
    link->setToolTip(link->accessibleName());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setRowStretch(1, 1);
    for (int column = 0; const Half& half : {feature_, prior_}) {
        auto* top = new QHBoxLayout;
        top->addWidget(half.heading, 1);
        if (half.plot == prior_.plot) {
            top->addWidget(link);
        }
        grid->addLayout(top, 0, column);
        grid->addWidget(half.plot, 1, column);
        grid->addWidget(half.shares, 2, column);
        grid->setColumnStretch(column++, 1);
    }

    const auto lead = [link](const Plot3d* leader, Plot3d* follower) {
        return [=] {
            if (link->isChecked()) {
                follower->setCamera(leader->camera());
            }
        };
    };
    connect(link, &QCheckBox::toggled, this, lead(feature_.plot, prior_.plot));
    connect(feature_.plot, &Plot3d::cameraMoved, this, lead(feature_.plot, prior_.plot));
    connect(prior_.plot, &Plot3d::cameraMoved, this, lead(prior_.plot, feature_.plot));
}

void FigureView::refresh(Changes /*changes*/) {
    const auto [kind, compatible] = settings().form;
    featureKind_ = kind == EntryKind::ClassPrior ? featureKind_ : kind;
    showCase(feature_, {featureKind_, compatible});
    showCase(prior_, {EntryKind::ClassPrior, compatible});
}

void FigureView::showCase(const Half& half, ClosedCase form) {
    const QString heading = form.kind == EntryKind::ClassPrior ? tr("Class prior: %1") : tr("Feature entry: %1");
    half.heading->setText(heading.arg(SpaceWords::valueFormula(form).replace(u' ', QChar::Nbsp)));
    half.plot->setScene(SpaceScene(settings(), half.plot->look()).figure(form));
    const HighShares shares = highShares(form, settings().level);
    half.shares->setText(tr("Above %1: %2 of the feasible region, %3 of the plane.")
                             .arg(localNumber(settings().level), localPercent(shares.multiDimensional),
                                  localPercent(shares.oneDimensional)));
    half.shares->setVisible(settings().parts.region); // the shares are of a region that has to be seen
}

} // namespace oddscope::ui
