// The browser's half of HearingWidget, which goes in front of each such widget's own module.

// If a busy page takes over 2 s to load a widget's module, anywidget still shows the widget, but
// drops all that Python sends to it from then on. The module is loaded by now, so pass that check.
async function keepHearing(model) {
  const whole = await model.widget_manager?.get_model(model.get("own_id")).catch(() => null);
  if (!whole?.comm) return;
  const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(whole));
  whole.comm.on_msg(plainWidget._handle_comm_msg.bind(whole));
  whole.comm.send({ method: "request_state" }); // for the changes that were dropped
}

