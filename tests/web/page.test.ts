/** The screens share one server, one QGIS and one browser, which take longer to start than their tests to run. */
import "./screens/uploads.js";
import "./screens/own-data.js";
import "./screens/tabs.js";
import "./screens/search.js";
import "./screens/forms.js";
import "./screens/runs.js";
import "./screens/table.js";
import "./screens/map.js";
import "./screens/exports.js";
import "./screens/agent.js";
import "./screens/ask.js";
