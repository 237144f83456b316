// The same cases, in the project whose `freshDatabase` is PostgreSQL.
import "./database.test.js";
