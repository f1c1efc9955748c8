#include "ui/common/theme.h"

#include "ui/common/flat_style.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace oddscope::ui {
namespace {

// The first eight follow Okabe and Ito, changed to stand out from the canvas and to stay apart for each kind of colour
// blindness. The others are far from those and from each other for the usual eye; shapes tell them apart for any.
constexpr std::array<QRgb, 24> lightSeries = {0xd55e00, 0x0072b2, 0x008a65, 0xb8608f, 0x96803c, 0x3596cc,
                                              0x5a2a9c, 0x5a3a2a, 0x780a00, 0x329600, 0xe61e50, 0xbe0a96,
                                              0x1e4600, 0xc86e5a, 0x503264, 0x8c003c, 0xb46ed2, 0x00463c,
                                              0x788c00, 0x788c6e, 0x0096a0, 0xf03c8c, 0x148cfa, 0x9682b4};
constexpr std::array<QRgb, 24> darkSeries = {0xf28a3d, 0x56b4e9, 0x2fc49a, 0xe09ac1, 0xf0c23c, 0xa8dcf7,
                                             0x9678f0, 0xc5c06a, 0xaa785a, 0x329600, 0xfa3264, 0xdc32aa,
                                             0x64825a, 0xfa8278, 0xfad2b4, 0xc85078, 0xfa96fa, 0x50fa8c,
                                             0xc8f050, 0xb4dcb4, 0x00f0fa, 0x967800, 0x008c96, 0x82c86e};

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

Theme& currentTheme() {
    static Theme current = Theme::make(false);
    return current;
}

QPalette paletteOf(const Theme& look) {
    const QColor window = look.dark ? QColor(0x26292f) : QColor(0xf4f5f7);
    QPalette palette(look.dark ? QColor(0x363a42) : QColor(0xfdfdfe), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, look.text);
        palette.setColor(QPalette::Disabled, role, mix(window, look.text, 0.45));
    }
    palette.setColor(QPalette::Base, look.canvas);
    palette.setColor(QPalette::AlternateBase, mix(look.canvas, look.text, 0.035));
    palette.setColor(QPalette::ToolTipBase, look.surface);
    palette.setColor(QPalette::PlaceholderText, look.mutedText);
    palette.setColor(QPalette::Mid, look.grid);
    palette.setColor(QPalette::Highlight, look.accent);
    palette.setColor(QPalette::HighlightedText, textColorOn(look.accent));
    palette.setColor(QPalette::Link, look.accent);
    palette.setColor(QPalette::LinkVisited, look.accent);
    return palette;
}

/// The shapes move on by one with each round, so that classes which share a colour differ in shape.
int shapeOf(int decision) {
    return (decision + decision / 8) % 8;
}

/// In the unit square.
QPainterPath markerShape(int decision) {
    static const std::array<QPolygonF, 7> polygons = {QPolygonF({{.08, .08}, {.92, .08}, {.92, .92}, {.08, .92}}),
                                                      QPolygonF({{.5, 0}, {1, .95}, {0, .95}}),
                                                      QPolygonF({{.5, 0}, {1, .5}, {.5, 1}, {0, .5}}),
                                                      QPolygonF({{0, .05}, {1, .05}, {.5, 1}}),
                                                      QPolygonF({{.5, 0},
                                                                 {.64, .35},
                                                                 {1, .38},
                                                                 {.72, .62},
                                                                 {.81, 1},
                                                                 {.5, .79},
                                                                 {.19, 1},
                                                                 {.28, .62},
                                                                 {0, .38},
                                                                 {.36, .35}}),
                                                      QPolygonF({{.95, 0}, {.95, 1}, {0, .5}}),
                                                      QPolygonF({{.05, 0}, {1, .5}, {.05, 1}})};
    QPainterPath shape;
    if (decision < 0) {
        shape.addPolygon(QPolygonF({{.15, 0}, {1, .85}, {.85, 1}, {0, .15}}));
        shape.addPolygon(QPolygonF({{.85, 0}, {1, .15}, {.15, 1}, {0, .85}}));
        shape.setFillRule(Qt::WindingFill);
    } else if (shapeOf(decision) == 0) {
        shape.addEllipse(QRectF(.03, .03, .94, .94));
    } else {
        shape.addPolygon(polygons[shapeOf(decision) - 1]);
    }
    return shape;
}

} // namespace

QColor Theme::classColor(int decision) const {
    return decision < 0 ? mutedText : seriesColor(decision);
}

QColor Theme::seriesColor(int index) const {
    return {(dark ? darkSeries : lightSeries)[static_cast<std::size_t>(index) % lightSeries.size()]};
}

QColor Theme::heatColor(double share) const {
    constexpr std::array<QRgb, 4> lightStops = {0xfffaf0, 0xfdd49e, 0xf0803c, 0x9c2a0c};
    constexpr std::array<QRgb, 4> darkStops = {0x2b2f36, 0x6d3d3a, 0xc4652c, 0xffd08a};
    const auto& stops = dark ? darkStops : lightStops;
    const double place = (share > 0 ? std::min(share, 1.0) : 0) * 3;
    const int stop = std::min(static_cast<int>(place), 2);
    return mix(stops[stop], stops[stop + 1], place - stop);
}

QColor Theme::tint(const QColor& color, double strength) const {
    return mix(surface, color, strength);
}

Theme Theme::make(bool dark, bool presentation) {
    const auto pick = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    return {.dark = dark,
            .scale = presentation ? 1.6 : 1,
            .canvas = pick(0xffffff, 0x1b1d22),
            .surface = pick(0xffffff, 0x2b2f36),
            .text = pick(0x1c2128, 0xe6e9ee),
            .mutedText = pick(0x5d6673, 0xa0a8b4),
            .line = pick(0x6c7583, 0x929baa),
            .grid = pick(0xd9dde3, 0x40454e),
            .accent = pick(0x3d4db7, 0x9aa8ff),
            .highlight = pick(0xbd8100, 0xffd24d),
            .second = pick(0xb0307f, 0xf58fcb),
            .good = pick(0x00795a, 0x4cd3a8),
            .warning = pick(0x956300, 0xf0c23c),
            .error = pick(0xc0311d, 0xff8a78)};
}

const Theme& theme() {
    return currentTheme();
}

void applyTheme(bool dark, bool presentation) {
    [[maybe_unused]] static const bool styled = (QApplication::setStyle(makeFlatStyle()), true);
    static const QFont systemFont = QApplication::font();
    QFont font = systemFont;
    if (presentation) {
        font.setPointSizeF(QFontInfo(systemFont).pointSizeF() * 1.35);
    }
    currentTheme() = Theme::make(dark, presentation);
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(QApplication::palette());
    emit themeSignals() -> changed();
}

ThemeSignals* themeSignals() {
    static ThemeSignals instance;
    return &instance;
}

QColor textColorOn(const QColor& background) {
    const double lightness = 0.299 * background.red() + 0.587 * background.green() + 0.114 * background.blue();
    return lightness > 145 ? Qt::black : Qt::white;
}

QString classSymbol(int decision) {
    static const QString symbols = QStringLiteral(u"●■▲◆▼★◀▶");
    return decision < 0 ? QStringLiteral(u"✕") : QString(symbols[shapeOf(decision)]);
}

void paintClassMarker(QPainter& painter, const QRectF& box, int decision, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width(), box.height());
    painter.fillPath(markerShape(decision), color);
    painter.restore();
}

QIcon classIcon(int decision) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintClassMarker(painter, QRectF(7, 7, 34, 34), decision, theme().classColor(decision));
    painter.end();
    return {picture};
}

Qt::PenStyle classPenStyle(int decision) {
    constexpr std::array styles = {Qt::DashLine, Qt::SolidLine, Qt::DashDotLine, Qt::DotLine, Qt::DashDotDotLine};
    return decision < 0 ? Qt::DotLine : styles[decision % styles.size()];
}

} // namespace oddscope::ui
