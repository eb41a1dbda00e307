<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name></name>
    <message>
        <source>mode({values})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median({values})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the centres ({k} × {columns} values) or one label for each row ({rows}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matches this run&apos;s result, with J = {J}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not match. Your J is {yours}; this run ends at {ours}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is this run after iteration {number}. Keep iterating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the starting centres. Keep iterating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is another valid stopping point: other starts, or another tie rule, lead there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a stopping point: one more iteration would change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows in another cluster ({count}): {rows}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row is in the right cluster, so check how you computed the centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k is {k}, but the number of different labels is {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of J (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most typical row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>medoid row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>farthest row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final J by start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reach the best (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure} by iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elbow: k = {k}, J = {J}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J against k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap statistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{criterion} against k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the assignment held, Σ‖x − c‖² = Σ‖x − m‖² + n‖c − m‖² in each cluster, because Σ(x − m) = 0 about the mean m. So J = {least} + {extra} = {J}, and is least at c = m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J with the assignment held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance of centre {cluster} from its mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each centre moved to the mean of its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each centre moved to the median of its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each centre turned to the mean direction of its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each centre took the commonest values of its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each centre took the means and commonest values of its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration {number}, assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration {number}, update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centres are placed ({rule}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{step}: {what} J = {J}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changed, so the run has converged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure} dropped by at most {tolerance}, so the run has converged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run stopped at the iteration cap, not converged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point joined its nearest centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No point changed cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 point changed cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} points changed cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} empty clusters each took a far point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster {cluster} was empty, and took row {row}, the farthest from its centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No swap lowers J.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best swap: row {new} replaced row {old} as medoid {cluster}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette: mean about {value}, estimated from a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette: mean {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile: the columns that set clusters apart come first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean (z-score)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category shares: {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component {number} ({share} of variance)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not converged: the run stopped at the iteration cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calinski–Harabasz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Davies–Bouldin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b/w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres by iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of unsquared distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of squared distances between all pairs of centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quality ratio; w is J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row has a gap in a feature. Fill the gaps, or ignore that column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no points yet. Draw some, paste a table or open a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J and distances are in the scaled space; centres are in data units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no method “{name}”. Choose from {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clear clusters up to k = {k}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clear elbow; try k = {k}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested k: {k}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap statistic does not apply to this method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of k is empty. Give one such as 1..10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point is about to join the centre that is marked in its row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure} dropped by {before} − {now} = {drop}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clustering changed in this iteration, so the run goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tie: lowest wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken by the empty cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed from {cluster}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{d} to c{j} {centre}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J if it replaces row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps weighed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given centres fix k, so a sweep cannot use them. Choose a start rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k is {k}, but the number of centres given is {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how many clusters to make, such as k = 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the starting centres as rows of one length, one for each cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data must be rows of equal length that hold real numbers or words, like a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write “{path}”: {cause}. Choose another name or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” may mean {first} or {second}. Type one of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{cell}” may mean {first} or {second}. Choose the decimal mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells could be separated in more than one way. Choose the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cells reach past the last column. Paste them further left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is not a finite number, and column “{name}” is a numeric feature. Type a number or leave the cell blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column needs a name. Type one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a column “{name}” already. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Homework: ten points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten points, with the first three as the starting centres. Row 4 ties in the first iteration and joins cluster 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab: eight points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both centres start in the same group, at (4, 3) and (5, 3). The run stops when E drops by 0.1 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four tight groups, with starts drawn anywhere in the bounding box. Try other seeds: many leave a cluster empty, and the run repairs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit: categories by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight fruits for k-modes, with the first two as the starting centres. The distance counts mismatches. Sweet, sour and bland compete for each mode, and J ends at 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bad start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three centres start in the left group. Two stay there, and the third has to cover both groups on the right. Run it and pin it, then choose the start k-means++: J ends at less than a third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An emptied cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre 2 starts between the groups with two points, and loses both in iteration 2. An empty cluster has no mean, so it takes the point farthest from its own centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are five groups, but k is 3, and k-means merges groups without complaint. The elbow is at 5: click it, and press Find best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The border between two centres is always a straight line, so even the best clustering cuts across both moons. The marker shapes show the true groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unequal sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centres start in exactly the right places. Run it: the border lies halfway between them, so the small group&apos;s centre takes more and more of the large group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An outlier: mean and medoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One far point drags centre 2 out of its group, from (10, 2) to (11, 4). Under More, choose the method k-medoids: its centre is one of the points, and stays at (10, 2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unscaled columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groups differ in age, but incomes are far larger numbers, so k-means splits by income alone. Press Standardise and then Find best, and it splits by age.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the centre is the mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assignment is held. Drag the star anywhere: J rises by n times the squared distance from the mean, so the mean is the one place where J is least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four measurements of 150 flowers of three species, two of which overlap. Collected by Anderson and published by Fisher (1936).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirteen measurements of 178 wines from three cultivars; unscaled, proline decides everything. By Forina and others, via the UCI Machine Learning Repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bills, flippers and masses of 344 penguins of three species. Collected by Gorman and Palmer Station LTER, and published by Horst, Hill and Gorman (CC0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z-score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min–max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each centre needs one value for each of these columns: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row has a gap in a feature and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} rows have a gap in a feature and are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row has a gap, filled with the column&apos;s mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} rows have gaps, filled with the column&apos;s mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same in every row: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This method leaves out categories: {names}. k-prototypes would use them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no scaling “{name}”. Use one of: {all}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No numeric column is a feature. To cluster categories, choose the method k-modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No numeric column is a feature. Choose the columns to cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is not a number. Correct or clear the cell, or leave the column out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is infinite or too large to square. Correct or clear the cell, or leave the column out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” needs a finite number, not “{word}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” has no category “{word}”. Use one of: {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no shape “{name}”. Use one of: {all}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at least one point, cluster and dimension, a seed from 0, and a spread from 0 to a million.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most {most} clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” holds text, so it cannot be a numeric feature. Make it a category instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no rows of data: the table is empty. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} holds no header. Choose another line, or 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} has {count} names, but the rows have {width} cells. Say whether it is the header, or save the file with another separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{cell}” may be one number with a decimal comma, or two numbers. Choose the decimal mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than {most:,} rows. Use a sample of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than {most:,} columns. Use fewer of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than {most:,} cells. Use fewer rows or columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than {most} GB when unpacked. Use fewer rows or columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full-width commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GBK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift-JIS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows-1252</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The separator must be one character, such as a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header must be a line number from 1, or 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by “{mark}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decimal commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>header in line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines without data skipped: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No centres were given. Type them like this: 4,3; 5,3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point {number} differs from the first in its number of values: {count} against {first}. Give each point the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a point. Write each point as numbers in brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is damaged or is not a project. Open another copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is too large to open. Make one from a sample of the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer kmeans-gui saved this project. Update kmeans-gui to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is damaged, or holds pickled objects, which are unsafe to load. Save it again as an array of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading Parquet needs an extra package. Install it with: pip install pyarrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} has a quotation mark that is never closed, or an enormous cell. Correct that line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} has {count} cells, but the table has only {width} across. Correct that line, or choose another separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new table needs the columns that were clustered: {names}. It has: {others}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “{name}”. Give a number from 1 to {count} or one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is damaged, has a password or is no workbook. Save it as XLSX or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. Choose one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read “{path}”: {cause}. Check its name and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is damaged or cut short. Save or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a binary file, not a table. Save the data as CSV or XLSX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not {encoding} text. Choose its encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of the file is megabytes long. Put each row on its own line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” numbers the rows, so it is not a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” looks like a key, so it is not a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” holds codes with leading zeros or many digits, so it is not a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” looks like a known class, so it is not a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” holds names or other text, so it is not a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” is empty, so it is not a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k = {k} has the highest silhouette ({silhouette:.2f}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k = {k} has the highest silhouette ({silhouette:.2f}), and is the elbow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The silhouette is highest at k = {highest}, but all {k} clusters stand apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The silhouette is highest at k = {k}, where the range ends. Widen it to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least {groups} groups stand apart. Widen the range of k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clear clusters for k from {first} to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No k in this range has a silhouette, which needs 2 clusters and more rows than k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row or centre that is all zeros has no direction for the cosine distance. Remove it, or change the scaling or the distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance function must return one finite number, 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of CLARA, swaps were shortlisted on a sample of {count} rows. J and the clusters are those of all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method} cannot use that distance. Choose one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method} has no start called “{name}”. Choose one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method} has no γ. Leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ must be a number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of squared distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>squared distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-medians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of Manhattan distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spherical k-means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of cosine distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cosine distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-medoids (PAM)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number of mismatches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mismatches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-prototypes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of squared distances and γ × mismatches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>squared distance + γ × mismatches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euclidean and matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no method called “{name}”. Choose one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say for each column, once, whether it holds categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one value for each clustered column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each row the number of one of the centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k must be a whole number from 1 to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k is {k}, but there is only 1 distinct point. Add points or use k = 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k is {k}, but there are only {count} distinct points. Lower k to {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the values as rows of numbers, all of one length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are too large to square. Scale them down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some values are missing or infinite. Remove or replace them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to cluster. Give at least one row and one column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are too small to square. Scale them up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most iterations must be a whole number, 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tolerance must be a number, 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tolerance must apply to J or to E.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed must be a whole number, 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting centres must be {k} × {columns} numbers (centres × columns), not {shape}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-means++</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First k rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random in the bounding box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farthest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUILD (greedy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Huang’s (by frequency)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cao’s (by density)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some points are too close together to tell apart. Lower k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure “{title}” does not apply here. Choose one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J by iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette of each row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows clustered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns clustered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure} drops by at most {tolerance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from −1 to 1; higher is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {method} clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method} clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With k = {k}, J is {J} after iteration {iteration}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the centres moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centres started where they end, and did not move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook lists every centre at every iteration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>criterion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choice of k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start for each k: {start}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At k = {k} the curve has J = {curve}, whereas this run has J = {run}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adjusted Rand index is {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reproducing this result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance was a Python function, which the report cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project, or the Python script, to reproduce this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The working, step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>greatest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown: {rows} of {all_rows} rows, and {columns} of {all_columns} columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script cannot hold your distance function. Keep your own script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by kmeans-gui {version}. Labels count from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure&apos;s width and height must be from {least:g} to {most:g} cm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dpi must be from {least} to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{width} × {height} pixels is too large a figure. Lower its size or its dpi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give what cluster or sweep returned, or the result of a Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This export needs a run, not only a sweep. Run a clustering first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axes must be two of these columns: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clear elbow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The elbow is at k = {k}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method}, k = {k}. Start: {start}. Seed: {seed}. Rows: {rows}. Iterations: {iterations}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method}. Start: {start}. Seed: {seed}. Rows: {rows}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The silhouette is an estimate from a sample of the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is longer than the {most} characters that Excel holds. Save as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows and {columns} columns. Save as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to export yet. Run a clustering first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {suffix} file cannot hold “{what}”. Use one of: {suffixes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no export “{what}”. Choose one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{what}” needs an --out of its own that ends with one of: {suffixes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is the input file, and is not replaced. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “{name}” does not say which format to write. End it with one of: {suffixes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project cannot hold your distance function. Save the tables instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place on this plot is not a whole row. Add rows in the Points table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong inside kmeans-gui ({error}). Your work is kept. The details are in {log}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {method}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run stopped at J = {J}. The best found is {best}, which is {share} lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “{name}” dominates the distances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table is mostly categories, which this method leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying each k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search cancelled. This is the best found so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kmeans-gui closed with unsaved work. It has been kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer rows or columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the best clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Reset places the centres again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New empty canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table or a project. You can also drop a file on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open with options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the separator, decimal mark, encoding, header or sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste as new data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose which columns are features, row names or a known class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a point or a star to move it, or the background to pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spray brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to spray points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to delete points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw around points, then drag one to move them all, or press Delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign each point to its nearest centre, then update the centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the steps one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again from the start rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for the clustering with the lowest J.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make assigning and updating separate steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a step, drag a centre while its points stay with it, and watch J.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the starting centres…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the start again with another seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this run&apos;s trails and curve, to compare with the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check my answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare your own centres or labels with this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign another file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each row of another file the nearest of these centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known class as marker shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always one scale for both axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres by iteration…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria for each k…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook of all tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report as a web page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How k-means works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row has its nearest centre, with the same scaling. Rows with a gap have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a name to edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjusted Rand index: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The silhouette needs at least two clusters, and fewer than there are points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>category feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only features are clustered. A known class is compared with the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a table or points first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes as a project first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps a second: {speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to any step of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with structureless data. This takes several times as long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criterion against k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Compute under Choose k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot J or E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This start too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the curve from the current start rule over the best found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try each k in the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to take that k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Compute to try each k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: {rows} · Columns used: {used} of {columns}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print style: greys and markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” exists already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-means splits n points into k clusters so as to make the criterion function J = Σ‖x − c‖² small: the sum of squared distances from each point x to its cluster centre c. J is also written w. E is the same sum without the squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose k starting centres. Then repeat two steps. Assign: each point joins its nearest centre; in a tie, the lowest cluster number wins. Update: each centre moves to the mean of its points. Neither step can raise J, so the run ends. The iteration that confirms that nothing changed is counted. A cluster left empty takes the point farthest from its own centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each iteration measures n points against k centres, so t iterations cost O(k·n·t) distances. t is usually a few dozen at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J falls as k grows, so the least J cannot choose k. The elbow method takes the k after which J falls much more slowly. The silhouette, from −1 to 1, says how much nearer points are to their own cluster than to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run ends in a local optimum that depends on its start; Find best searches for a better one. k-means expects round clusters of similar size, is pulled by outliers, and lets a column of large numbers decide everything unless you standardise. It finds k clusters even where there are none. For outliers try k-medoids, and for categories k-modes. The Examples menu demonstrates each limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If your answer differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the starts, the tie rule, and whether you summed distances (E) or their squares (J). Libraries often restart several times, or assign once more after the last update. The Working tab writes out each step, and Check my answer finds where you part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the background, or with the right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the starting centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift + click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters, arrows and Space act while the plot has the keyboard; Esc gives it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A k-means workbench, free under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built on Qt, pyqtgraph, NumPy, Numba, pandas and matplotlib.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Chinese translations were made by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 means no header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ex&amp;amples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textbook exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ or Space: step · ←: back · Enter: run · Home: start · Esc: leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the X axis shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the Y axis shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter of points and centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add points, or drop a file here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the centres start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight of one mismatch; clear it for the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One seed always gives one result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the run stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drop at or below which the run stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill gaps with the mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method, seed, stop rule and scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clustering: {method}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J drops by ≤ ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E drops by ≤ ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too much to copy. Select fewer rows, or export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a dot to replay that run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Compare to try each kind of start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One centre to a line, in the data&apos;s units: {columns}. The number of lines sets k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste your final centres, such as (1, 1) (3.5, 8), or a cluster label for each row. Their order and numbering do not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to watch. Saved with a project, it makes a demonstration of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step written out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared distances</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
