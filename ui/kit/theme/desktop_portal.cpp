// The part of SystemTheme that needs D-Bus.

#ifdef CLOSEUP_HAS_DBUS

#include "ui/kit/theme/system_theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusVariant>
#include <QDeadlineTimer>
#include <QThread>

namespace closeup {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

/// A prompt answer spares the window a start in the wrong theme; a portal that must first start is not waited for.
constexpr int portalPatienceMs = 50;

enum class PortalScheme : uint { NoPreference, Dark, Light };

PortalScheme schemeIn(QVariant value) {
    // The portal's Read wraps its answer twice.
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    return static_cast<PortalScheme>(value.toUInt());
}

} // namespace

void SystemTheme::followPortal(QDBusConnection bus) {
    if (!bus.isConnected())
        return;
    // The slot is matched by the names of its types.
    qRegisterMetaType<QDBusVariant>();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", this,
                SLOT(hearSetting(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    question << QString(appearanceGroup) << QString(schemeKey);
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    const auto hearAnswer = [this, call] {
        const PortalScheme scheme =
            call->isError() ? PortalScheme::NoPreference : schemeIn(call->reply().arguments().value(0));
        if (scheme == PortalScheme::Dark || scheme == PortalScheme::Light)
            setDark(scheme == PortalScheme::Dark);
        call->deleteLater();
    };
    const QDeadlineTimer patience(portalPatienceMs);
    while (!call->isFinished() && !patience.hasExpired())
        QThread::msleep(1);
    if (call->isFinished())
        hearAnswer();
    else
        connect(call, &QDBusPendingCallWatcher::finished, this, hearAnswer);
}

void SystemTheme::hearSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    // GNOME goes from dark to light by withdrawing its preference.
    if (group == appearanceGroup && key == schemeKey)
        setDark(schemeIn(value.variant()) == PortalScheme::Dark);
}

} // namespace closeup

#endif
