#include "ui/panels/algorithm/families_page.h"

#include "core/lessons/materials.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/plots/plot.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

constexpr int mostFamilyFeatures = 27;

} // namespace

FamiliesPage::FamiliesPage(Document& document, const std::function<QWidget*(Document&)>& pictureOf)
    : Panel(document, {}), sizes_([] { return 0; }), plot_(new Plot("familySizes", tr("Size against features"))) {
    identify(this, "families", tr("Families"));
    setHelpTopic(this, "algorithm#families");
    auto* pictures = new QVBoxLayout;
    for (const auto& [name, title] : {std::pair("ladder", tr("Ladder: the even H split the features")),
                                      {"cluster", tr("Cluster: H₀ splits off one cluster after another")}}) {
        const QString path = QString(":/examples/%1.oddscope").arg(name);
        // A document of its own, so that the picture stays whatever project is open.
        auto* shown = new Document;
        shown->replace(*lessons::Materials().example(name));
        QWidget* picture = named(pictureOf(*shown), (QByteArray(name) + "Picture").constData(), title);
        shown->setParent(picture);
        auto* open =
            named(new QPushButton(tr("Open")), (QByteArray(name) + "Open").constData(), tr("Open: %1").arg(title));
        connect(open, &QPushButton::clicked, this, [&document, path] {
            document.navigation().open(path, [&document] { document.navigation().show(View::AlgorithmSteps); });
        });
        auto* row = new QHBoxLayout;
        row->addWidget(headingLabel(title), 1);
        row->addWidget(open);
        pictures->addLayout(row);
        pictures->addWidget(picture, 1);
    }
    auto* right = new QVBoxLayout;
    right->addWidget(plot_, 1);
    right->addWidget(hintLabel(tr("Each point is a diagram compiled by blocks. Its size stays within a small multiple "
                                  "of 2ʷ, and the width w is about half of n.")));
    auto* halves = new QHBoxLayout(this);
    halves->setContentsMargins(8, 6, 8, 4);
    halves->addLayout(pictures, 1);
    halves->addLayout(right, 1);

    plot_->xAxis->setLabel(tr("features n"));
    plot_->xAxis->setRange(2, mostFamilyFeatures + 1);
    plot_->yAxis->setLabel(tr("nodes"));
    plot_->yAxis->setScaleType(QCPAxis::stLogarithmic);
    // QCustomPlot sets powers of ten only in languages that write an exponent with a small e.
    const auto powers = QSharedPointer<QCPAxisTickerText>::create();
    powers->setTicks({1, 1e2, 1e4, 1e6, 1e8}, {"1", "10²", "10⁴", "10⁶", "10⁸"});
    plot_->yAxis->setTicker(powers);
    plot_->yAxis->setRange(1, std::exp2(mostFamilyFeatures + 1));
    plot_->showLegendBelow(2);
    connect(plot_, &Plot::lookChanged, this, &Panel::restyleNow);
    watch(sizes_);
}

void FamiliesPage::refresh(Changes /*changes*/) {
    const auto sizes = sizes_.request([](const Control& control) {
        return Sizes{familySizes(NetworkFamily::Ladder, mostFamilyFeatures, control),
                     familySizes(NetworkFamily::Cluster, mostFamilyFeatures, control)};
    });
    if (!sizes) {
        return;
    }
    const Theme& look = plot_->look();
    plot_->clear();
    QStringList sentences;
    for (const bool ladder : {true, false}) {
        QVector<double> features;
        QVector<double> nodes;
        QVector<double> bounds;
        for (const FamilySize& size : (*sizes)[ladder ? 0 : 1]) {
            features << size.features;
            nodes << static_cast<double>(size.nodes);
            bounds << std::exp2(size.width);
        }
        const QString name = ladder ? tr("Ladder") : tr("Cluster");
        const QColor color = ladder ? look.accent : look.second;
        plot_->addSeries(name, Plot::pen(color), features, nodes)
            ->setScatterStyle(plot_->marker(ladder ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssSquare, color, 6));
        plot_->addSeries(tr("%1, 2ʷ").arg(name), Plot::pen(color, 1.3, ladder ? Qt::DashLine : Qt::DotLine), features,
                         bounds);
        sentences << tr("%1: %2 nodes for %3 features, where 2ʷ is %4.")
                         .arg(name, localNumber(nodes.last(), 9), localNumber(features.last()),
                              localNumber(bounds.last(), 9));
    }
    plot_->addSeries(tr("Decision tree, 2ⁿ"), Plot::pen(look.line), {3, mostFamilyFeatures},
                     {8, std::exp2(mostFamilyFeatures)});
    plot_->setAccessibleDescription(sentences.join(u' '));
}

} // namespace oddscope::ui
