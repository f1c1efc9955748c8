#include "ui/common/flat_style.h"

#include "ui/common/theme.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace oddscope::ui {
namespace {

bool has(const QStyleOption& option, QStyle::State flags) {
    return option.state.testFlags(flags);
}

QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

QColor outlineOf(const QStyleOption& option) {
    if (has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        return theme().accent;
    }
    return faded(theme().line, has(option, QStyle::State_Enabled) ? 0.55F : 0.25F);
}

void paintBox(QPainter& painter, const QRectF& box, const QBrush& fill, const QColor& outline, double radius = 3) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void paintButton(const QStyleOption& option, QPainter& painter) {
    const bool down = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    const bool hovered = has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    paintBox(painter, option.rect, option.palette.button(), down || isDefault ? theme().accent : outlineOf(option));
    if (down || hovered) {
        paintBox(painter, option.rect, faded(theme().accent, down ? 0.18F : 0.08F), Qt::transparent);
    }
    if (has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        paintBox(painter, option.rect.adjusted(2, 2, -2, -2), Qt::NoBrush,
                 faded(option.palette.buttonText().color(), 0.6F), 2);
    }
}

void paintTab(const QStyleOption& option, QPainter& painter) {
    const QRect& box = option.rect;
    if (has(option, QStyle::State_MouseOver)) {
        painter.fillRect(box, faded(theme().accent, 0.08F));
    }
    if (has(option, QStyle::State_Selected)) {
        painter.fillRect(box.left() + 4, box.bottom() - 1, box.width() - 8, 2, theme().accent);
    }
}

void paintRule(QPainter& painter, const QRect& box, int y) {
    painter.fillRect(box.left(), y, box.width(), 1, theme().grid);
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        // Fusion leaves no gap between a button's text and the arrow of its menu.
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool hasMenu = type == CT_PushButton && button && button->features.testFlag(QStyleOptionButton::HasMenu);
        return QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(hasMenu ? 10 : 0, 0);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        switch (element) {
        case PE_PanelButtonCommand:
            paintButton(*option, *painter);
            break;
        case PE_FrameLineEdit:
            paintBox(*painter, option->rect, Qt::NoBrush,
                     has(*option, State_HasFocus) ? theme().accent : outlineOf(*option));
            break;
        case PE_Frame:
            paintBox(*painter, option->rect, Qt::NoBrush,
                     has(*option, State_HasFocus | State_KeyboardFocusChange) ? theme().accent : theme().grid, 0);
            break;
        case PE_FrameTabWidget:
            paintRule(*painter, option->rect, option->rect.top() + 1);
            break;
        case PE_FrameTabBarBase:
            paintRule(*painter, option->rect, option->rect.bottom());
            break;
        case PE_IndicatorCheckBox:
        case PE_IndicatorRadioButton:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            paintBox(*painter, option->rect, Qt::NoBrush, outlineOf(*option),
                     element == PE_IndicatorCheckBox ? 1 : option->rect.width() / 2.0);
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        switch (element) {
        case CE_TabBarTabShape:
            paintTab(*option, *painter);
            break;
        case CE_ToolBar:
            paintRule(*painter, option->rect, option->rect.bottom());
            break;
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
            painter->fillRect(option->rect, option->palette.window());
            painter->fillRect(option->rect.right(), option->rect.top(), 1, option->rect.height(), theme().grid);
            paintRule(*painter, option->rect, option->rect.bottom());
            break;
        default:
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control == CC_ToolButton && widget && widget->inherits("QToolBarExtension")) {
            // Qt's own chevron is a black picture.
            drawItemText(painter, option->rect, Qt::AlignCenter, option->palette, true, QStringLiteral(u"»"),
                         QPalette::ButtonText);
            return;
        }
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        painter->fillRect(option->rect, option->palette.window());
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3);
        paintBox(*painter, handle, faded(theme().line, has(*option, State_MouseOver) ? 0.8F : 0.5F), Qt::transparent);
        const bool across = has(*option, State_Horizontal);
        for (const auto& [end, arrow] :
             {std::pair(SC_ScrollBarSubLine, across ? PE_IndicatorArrowLeft : PE_IndicatorArrowUp),
              {SC_ScrollBarAddLine, across ? PE_IndicatorArrowRight : PE_IndicatorArrowDown}}) {
            QStyleOption part(*option);
            part.rect = subControlRect(control, option, end, widget);
            drawPrimitive(arrow, &part, painter, widget);
        }
    }
};

} // namespace

QStyle* makeFlatStyle() {
    return new FlatStyle;
}

} // namespace oddscope::ui
